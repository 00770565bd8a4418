# yaml-language-server: $schema=schema.json
scenarios:
  - name: The returns policy is quoted
    steps:
      - say: What is your returns policy?
        cites: returns.md
        has: 30 days

  - name: A request for a person gets one
    steps:
      - {say: Hello, state: answered}
      - {say: I want to talk to a human, ticket: true}
