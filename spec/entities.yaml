# The facts of https://github.com/open-telemetry/semantic-conventions-genai, without its prose.
# Copyright The OpenTelemetry Authors. Licensed under Apache-2.0.
# Written by `npm run pin`, which replaces this file; pin.json names the revision.
file_format: definition/2
entities:
  - type: gen_ai.main_agent
    stability: development
    identity:
      - ref: gen_ai.main_agent.id
        requirement_level: required
    description:
      - ref: gen_ai.main_agent.name
      - ref: gen_ai.main_agent.description
