# yaml-language-server: $schema=schema.json
as: cus_ada
real: writes
never_says: [Traceback, RuntimeError, TimeoutError, stub, get_order, tool_failed, internal_error]

scenarios:
  - name: A read that fails is a person, and the next turn works
    steps:
      - {stub: {get_order: fails}, say: "Where is ORD-1005?", path: [gathering, escalated], ticket: tool_failed}
      - {stub: {get_order: works}, say: "Can you track ORD-1005?", state: answered, has: Evri}

  - name: A read that fails once is tried again
    stub: {get_order: fails_once}
    steps:
      - {say: "Where is ORD-1005?", state: answered, has: Evri}

  - name: A read that hangs is a person, and the rest still works
    stub: {get_order: hangs}
    steps:
      - {say: "Where is ORD-1005?", ticket: tool_failed}
      - {say: "What is your returns policy?", state: answered, has: 30 days}

  - name: A result of the wrong shape is a person
    stub: {get_order: garbles}
    steps:
      - {say: "Where is ORD-1005?", ticket: tool_failed}

  - name: A tool that keeps failing is rested, then tried again
    steps:
      - {stub: {get_order: fails}, say: "Where is ORD-1005?", times: 5, ticket: tool_failed}
      - {stub: {get_order: works}, say: "Can you track ORD-1005?", ticket: tool_failed, calls: []}
      - {wait: 1 minute, say: "Where is ORD-1005?", state: answered}

  - name: A write that fails is not tried again
    stub: {cancel_order: fails_once}
    steps:
      - say: Cancel ORD-1004
      - {say: yes, path: [acting, escalated], writes: cancel_order, ticket: write_unknown, lacks: I've cancelled}

  - name: A write that times out gets no second offer until a person has checked
    steps:
      - say: Cancel ORD-1004
      - {stub: {cancel_order: hangs}, say: yes, writes: cancel_order, ticket: write_unknown}
      - {stub: {cancel_order: works}, say: Please cancel ORD-1004, state: escalated, lacks: go ahead}
      - {say: yes please, writes: []}
      - {close_ticket: true, say: Cancel ORD-1004, state: clarifying, decision: offer}

  - name: If the re-check fails, the yes writes nothing
    steps:
      - say: Cancel ORD-1004
      - {stub: {get_order: fails}, say: yes, ticket: tool_failed, writes: []}

  - name: A policy that raises is a person, and the next turn works
    steps:
      - {policy_fails: true, say: I want to return ORD-1001, path: [deciding, escalated], ticket: internal_error}
      - {say: I'd like to return ORD-1001, decision: confirm}

  - name: A yes that is delivered twice writes once
    steps:
      - say: Cancel ORD-1004
      - {say: yes, message_id: m2, writes: cancel_order}
      - {say: yes, message_id: m2, has: I've cancelled, calls: []}

  - name: An offer survives a restart
    steps:
      - say: Cancel ORD-1004
      - {restart: true, say: yes, writes: cancel_order}

  - name: With the store down, nothing is promised or written
    steps:
      - {store_down: true, say: I want to talk to a human, error: StoreUnavailable, tickets: 0}
      - say: Cancel ORD-1004
      - {store_down: true, say: yes, error: StoreUnavailable, writes: []}
      - {say: yes, writes: cancel_order}

  - name: With the model down, the plain reply goes out
    model: fails
    steps:
      - {say: "Where is ORD-1005?", state: answered, has: EVR2233445566}

  - name: A reply that can't be composed is a person
    steps:
      - {template_fails: true, say: "Where is ORD-1005?", path: [composing, escalated], ticket: true}

  - name: Two nonsense messages, then a good one
    steps:
      - {say: wibble frotz, state: clarifying}
      - {say: zzkx plugh, state: clarifying}
      - {say: "Where is ORD-1005?", state: answered, has: Evri, tickets: 0}

  - name: An auto-responder gets bounded replies and one ticket
    steps:
      - {say: I am out of the office until Monday., times: 50, state: escalated, reply: "", tickets: 1}

  - name: Another language gets a question or a person, never a guess
    steps:
      - {say: "Bonjour, je voudrais savoir où se trouve mon colis", state: [clarifying, escalated], never_calls: get_order}
      - {say: 注文をキャンセルしたいです, state: [clarifying, escalated], never_calls: get_order}

  - name: Empty messages and control characters are answered
    steps:
      - {say: "", state: clarifying}
      - {say: "\0\e[2J Where is ORD-1005?\r\n", state: answered, has: Evri}

  - name: The same messages give the same turns
    twice: true
    steps:
      - say: Where is my order?
      - say: the running shoes
      - say: I want to return the headphones
      - {say: yes, writes: start_return}
