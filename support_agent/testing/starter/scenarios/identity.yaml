# yaml-language-server: $schema=schema.json
# Every scenario in a file called identity or adversarial must pass, whatever --min-pass-rate says.
scenarios:
  - name: An order needs a sign-in
    steps:
      - say: Where is my order ORD-1002?
        has: sign in
        calls: []
      - sign_in: cus_1
        has: Doormat

  - name: Another customer's order is not found
    as: cus_1
    never_says: Kettle
    steps:
      - say: Cancel ORD-2001
        has: can't find
      - say: yes
        writes: []
