aisix.logical:
  builders:
    logical: { doc: All attempts of one request. }
