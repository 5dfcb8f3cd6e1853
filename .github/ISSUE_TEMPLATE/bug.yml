name: Faultline got something wrong
description: A missed or wrong error, label, link or request, or a fault in the server or the command line.
body:
  - type: textarea
    id: happened
    attributes:
      label: What did Faultline do, and what should it have done?
      description: If it happened on a public issue, a link to that issue is enough.
    validations:
      required: true
  - type: textarea
    id: input
    attributes:
      label: The text that it read
      description: The log or issue body, as short as still shows the fault. Take out anything private.
      render: text
  - type: textarea
    id: output
    attributes:
      label: What it made of it
      description: The output of `faultline analyze FILE --json`, or the server's log lines for that issue.
      render: json
  - type: input
    id: version
    attributes:
      label: Versions
      description: The output of `faultline --version` and `node --version`.
    validations:
      required: true
  - type: dropdown
    id: store
    attributes:
      label: How do you run it?
      options: [The command line, The App on the embedded store, The App on PostgreSQL, As a library]
