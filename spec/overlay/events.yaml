gen_ai.client.inference.operation.details:
  doc: A model call's attributes and content, kept apart from the trace.
  severity: debug
gen_ai.client.operation.exception:
  doc: A client operation failed.
  severity: warn
  one_of: [exception.type, exception.message]
gen_ai.evaluation.result:
  doc: An evaluator judged a model's output.
