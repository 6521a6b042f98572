gen_ai.main_agent:
  doc: The one top-level agent that this process runs.
