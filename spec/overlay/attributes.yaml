aws.bedrock.guardrail.id:
  doc: Which Bedrock guardrail screens the call.
aws.bedrock.knowledge_base.id:
  doc: Which Bedrock knowledge base the call draws on.
azure.resource_provider.namespace:
  doc: The Azure resource provider that serves the call.
client.address:
  doc: Host name or IP address of the caller.
client.port:
  doc: Port of the caller.
  condition: with the caller's address
error.type:
  doc: A short, low-cardinality name for what went wrong.
  condition: when the operation failed
exception.message:
  doc: The error's text. Written only while content is captured, since providers quote prompts and keys.
  condition: unless the type is given
exception.stacktrace:
  doc: The error's stack. Written only while content is captured.
exception.type:
  doc: The error's class.
  condition: unless the message is given

gen_ai.agent.description:
  doc: What the agent is for, in the application's words.
  condition: when known
gen_ai.agent.id:
  doc: The lasting id that a provider gave to a hosted agent; not the id of an object in memory.
  condition: when the agent has one
gen_ai.agent.name:
  doc: The name by which people know the agent.
  condition: when known
  inherited: true
gen_ai.agent.version:
  doc: Which version of the agent this is.
  condition: when known
gen_ai.conversation.compacted:
  doc: True when earlier turns were summarised or trimmed before this call.
  omit: false
gen_ai.conversation.id:
  doc: The session or thread that the call is part of. Never make one up.
  condition: when the library or the application has one
  inherited: true
gen_ai.data_source.id:
  doc: The store of grounding data, by the id that the GenAI system knows it by.
  condition: when a data source is used
gen_ai.embeddings.dimension.count:
  doc: How many dimensions each vector was asked to have.
gen_ai.evaluation.explanation:
  doc: The evaluator's reasons for its score.
gen_ai.evaluation.name:
  doc: What was measured, such as `relevance`.
gen_ai.evaluation.score.label:
  doc: The verdict as one of a few words, such as `pass`.
  condition: when the evaluator gives a verdict
gen_ai.evaluation.score.value:
  doc: The verdict as a number.
  condition: when the evaluator gives a number
gen_ai.input.messages:
  doc: The messages sent to the model, oldest first.
  keep: newest
gen_ai.main_agent.description:
  doc: What the process's top-level agent is for.
gen_ai.main_agent.id:
  doc: The id of the process's top-level agent, which must outlive the process.
gen_ai.main_agent.name:
  doc: The name by which people know the process's top-level agent.
gen_ai.memory.query.text:
  doc: What the memory was searched for.
gen_ai.memory.record.count:
  doc: How many records a search found, or another operation tried to change.
gen_ai.memory.record.id:
  doc: Which memory record is meant.
  condition: when the operation concerns one record
gen_ai.memory.records:
  doc: The records that were written or found.
gen_ai.memory.store.id:
  doc: Which memory store is meant.
  condition: when the store has an id
gen_ai.operation.name:
  doc: Which kind of GenAI work this is.
gen_ai.output.messages:
  doc: What the model answered, as one message for each choice.
gen_ai.output.type:
  doc: The kind of output that the caller asked for.
  condition: when the request names one
gen_ai.prompt.name:
  doc: Which prompt template was used.
  condition: when a named template is used
gen_ai.prompt.variable:
  doc: The values filled into the prompt template, by variable name.
gen_ai.prompt.version:
  doc: Which version of the prompt template was used.
  condition: when the named template has one
  needs: gen_ai.prompt.name
gen_ai.provider.name:
  doc: Whose API is called, as far as the instrumentation can tell.
  condition: when a provider serves the operation
gen_ai.request.choice.count:
  doc: How many alternative answers were asked for.
  condition: when the request asks for more than one
  omit: 1
gen_ai.request.encoding_formats:
  doc: The formats in which the vectors were asked for.
gen_ai.request.frequency_penalty:
  doc: The request's penalty on tokens by how often they already occurred.
gen_ai.request.max_tokens:
  doc: The request's limit on generated tokens.
gen_ai.request.model:
  doc: The model, exactly as the request names it.
  condition: when known
gen_ai.request.presence_penalty:
  doc: The request's penalty on tokens that already occurred.
gen_ai.request.previous_response.id:
  doc: The earlier response that this request continues.
gen_ai.request.reasoning.level:
  doc: How hard the model was asked to think, in the provider's own word.
gen_ai.request.seed:
  doc: The request's random seed.
  condition: when the request has one
gen_ai.request.stop_sequences:
  doc: Texts at which the model must stop.
gen_ai.request.stream:
  doc: True when the reply was asked for as a stream.
  condition: when the request streams
  omit: false
gen_ai.request.stream_cursor:
  doc: The last event already seen, after which a stream resumes.
  condition: when a stream is resumed
gen_ai.request.temperature:
  doc: The request's sampling temperature.
gen_ai.request.top_k:
  doc: How many of the likeliest tokens sampling may choose from. Not OpenAI's `top_logprobs`.
  condition: when the request has one
gen_ai.request.top_p:
  doc: The share of probability that sampling may choose from.
gen_ai.response.finish_reasons:
  doc: Why each choice ended, in choice order; `error`, or nothing, for one that never finished.
  gap: error
gen_ai.response.id:
  doc: The provider's id for the response.
gen_ai.response.model:
  doc: The model that answered, as the response names it.
gen_ai.response.status:
  doc: How far a stored response has got.
gen_ai.response.time_to_first_chunk:
  doc: Seconds from the request to the stream's first chunk. `chunk()` works it out.
gen_ai.retrieval.documents:
  doc: The documents that were found.
gen_ai.retrieval.query.text:
  doc: What was searched for.
gen_ai.retrieval.top_k:
  doc: The most documents that the search may return.
gen_ai.skill.description:
  doc: What the skill says that it is for.
gen_ai.skill.name:
  doc: Which skill is used.
  condition: when known
gen_ai.skill.resource.name:
  doc: The script, reference or asset, by its path within the skill.
  condition: when known
gen_ai.skill.source.uri:
  doc: Where the skill comes from. Credentials in it are redacted.
  sensitive: url
gen_ai.system_instructions:
  doc: Instructions that the API takes apart from the messages.
gen_ai.token.modality:
  doc: Which kind of data the counted tokens stand for.
gen_ai.tool.call.arguments:
  doc: What the tool was called with.
gen_ai.tool.call.id:
  doc: The id that the model gave to this tool call.
gen_ai.tool.call.result:
  doc: What the tool returned, if it succeeded.
gen_ai.tool.definitions:
  doc: The tools on offer to the model.
gen_ai.tool.description:
  doc: What the tool says that it does.
gen_ai.tool.name:
  doc: Which tool is called.
  condition: when the operation concerns one tool
gen_ai.tool.type:
  doc: The sort of tool, such as `function`, `extension` or `datastore`.
gen_ai.usage.audio.cache_read.input_tokens:
  doc: Audio input tokens that came from the cache.
  within: [gen_ai.usage.audio.input_tokens, gen_ai.usage.cache_read.input_tokens]
gen_ai.usage.audio.input_tokens:
  doc: The share of the input tokens that is audio.
  within: [gen_ai.usage.input_tokens]
gen_ai.usage.audio.output_tokens:
  doc: The share of the output tokens that is audio.
  within: [gen_ai.usage.output_tokens]
gen_ai.usage.cache_read.input_tokens:
  doc: The share of the input tokens that came from the provider's cache.
  within: [gen_ai.usage.input_tokens]
gen_ai.usage.cache_write.input_tokens:
  doc: The share of the input tokens that went into the provider's cache.
  within: [gen_ai.usage.input_tokens]
gen_ai.usage.image.cache_read.input_tokens:
  doc: Image input tokens that came from the cache.
  within: [gen_ai.usage.image.input_tokens, gen_ai.usage.cache_read.input_tokens]
gen_ai.usage.image.input_tokens:
  doc: The share of the input tokens that is images.
  within: [gen_ai.usage.input_tokens]
gen_ai.usage.image.output_tokens:
  doc: The share of the output tokens that is images.
  within: [gen_ai.usage.output_tokens]
gen_ai.usage.input_tokens:
  doc: All input tokens as billed, cache reads and writes included.
gen_ai.usage.output_tokens:
  doc: All output tokens as billed, reasoning included.
gen_ai.usage.reasoning.output_tokens:
  doc: The share of the output tokens spent on reasoning.
  within: [gen_ai.usage.output_tokens]
gen_ai.usage.text.cache_read.input_tokens:
  doc: Text input tokens that came from the cache.
  within: [gen_ai.usage.text.input_tokens, gen_ai.usage.cache_read.input_tokens]
gen_ai.usage.text.input_tokens:
  doc: The share of the input tokens that is text.
  within: [gen_ai.usage.input_tokens]
gen_ai.usage.text.output_tokens:
  doc: The share of the output tokens that is text.
  within: [gen_ai.usage.output_tokens]
gen_ai.workflow.name:
  doc: The application's own fixed name for the workflow; not the name of a framework's class.
  condition: when it has one

jsonrpc.protocol.version:
  doc: The message's JSON-RPC version.
  omit: '2.0'
jsonrpc.request.id:
  doc: The request's JSON-RPC id, as a string.
  condition: for a request, which a notification is not
mcp.method.name:
  doc: The MCP method of the request or notification.
mcp.protocol.version:
  doc: The MCP revision in use.
mcp.resource.uri:
  doc: Which resource the message is about. Credentials in it are redacted.
  condition: when the message names a resource
  sensitive: url
mcp.session.id:
  doc: Which MCP session the message is part of.
network.protocol.name:
  doc: The application protocol beneath, such as `http`.
network.protocol.version:
  doc: The version of the application protocol beneath.
network.transport:
  doc: How the bytes travel; `pipe` for standard input and output.
openai.api.type:
  doc: Which of OpenAI's APIs is called.
openai.request.service_tier:
  doc: The service tier that the request asks for.
  condition: when the request names one
  omit: auto
openai.response.service_tier:
  doc: The service tier that served the request.
  condition: when the response names one
openai.response.system_fingerprint:
  doc: OpenAI's mark for the back-end configuration that answered.
process.executable.name:
  doc: The file name of the program that ran.
  condition: when the tool runs one known program
process.executable.path:
  doc: The full path of the program that ran.
process.exit.code:
  doc: The code with which the program exited.
  condition: when the tool reports one
rpc.response.status_code:
  doc: The JSON-RPC error code, as a string.
  condition: when the response is an error
server.address:
  doc: Host name or IP address of the server.
  needs: server.port
server.port:
  doc: Port of the server.
  condition: with the server's address
