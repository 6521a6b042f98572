# The facts of https://github.com/open-telemetry/semantic-conventions, without its prose.
# Copyright The OpenTelemetry Authors. Licensed under Apache-2.0.
# Written by `npm run pin`, which replaces this file; pin.json names the revision.
file_format: definition/2
attributes:
  - key: azure.resource_provider.namespace
    type: string
    stability: development
  - key: client.address
    type: string
    stability: stable
  - key: client.port
    type: int
    stability: stable
  - key: error.type
    type:
      members:
        - id: other
          value: _OTHER
          stability: stable
    stability: stable
  - key: exception.message
    type: string
    stability: stable
  - key: exception.stacktrace
    type: string
    stability: stable
  - key: exception.type
    type: string
    stability: stable
  - key: jsonrpc.protocol.version
    type: string
    stability: development
  - key: jsonrpc.request.id
    type: string
    stability: development
  - key: network.protocol.name
    type: string
    stability: stable
  - key: network.protocol.version
    type: string
    stability: stable
  - key: network.transport
    type:
      members:
        - id: tcp
          value: tcp
          stability: stable
        - id: udp
          value: udp
          stability: stable
        - id: pipe
          value: pipe
          stability: stable
        - id: unix
          value: unix
          stability: stable
        - id: quic
          value: quic
          stability: stable
    stability: stable
  - key: process.executable.name
    type: string
    stability: release_candidate
  - key: process.executable.path
    type: string
    stability: release_candidate
  - key: process.exit.code
    type: int
    stability: release_candidate
  - key: rpc.response.status_code
    type: string
    stability: release_candidate
  - key: server.address
    type: string
    stability: stable
  - key: server.port
    type: int
    stability: stable
