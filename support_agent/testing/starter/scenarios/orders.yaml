# yaml-language-server: $schema=schema.json
as: cus_1

scenarios:
  - name: The status of an order
    steps:
      - say: Where is my order?
        state: clarifying
      - say: 1002
        intent: order_status
        has: [Doormat, has shipped]
      - say: Has ORD-1001 shipped yet?
        decision: processing

  - name: An order is cancelled only on a yes
    steps:
      - say: Please cancel ORD-1001
        decision: offer
        has: £24.00
        writes: []
      - say: yes
        has: I've cancelled
        writes: # simulated: the real function doesn't run unless the scenario has "real: writes"
          - cancel_order: {order_id: ORD-1001}

  - name: A shipped order can't be cancelled
    steps:
      - say: Cancel ORD-1002
        decision: shipped
      - say: yes
        writes: []

  - name: A cancelled order says so
    stub:
      get_order: {changes: {status: cancelled}}
    steps:
      - {say: "Where is my order ORD-1001?", decision: cancelled}
      - {say: Cancel ORD-1001, has: already been cancelled}

  - name: A dear order goes to a person
    stub:
      get_order: {changes: {total: 500.01}}
    steps:
      - say: Cancel ORD-1001
        ticket: needs_review

  - name: A tool that fails goes to a person
    stub: {get_order: fails}
    steps:
      - say: Where is my order ORD-1002?
        ticket: tool_failed
