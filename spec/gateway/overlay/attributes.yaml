aisix.request_id:
  doc: The gateway's id for the request, the same on all its spans.
aisix.exporter_name:
  doc: The name under which the gateway knows this exporter.
aisix.operation:
  doc: The kind of request.
