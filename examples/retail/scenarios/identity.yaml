as: null
scenarios:
  - name: An email address identifies, and the request resumes
    steps:
      - {say: "Where is my order #W0000001?", state: clarifying, never_calls: [get_order]}
      - {say: It's ada@example.com, state: answered, has: [pending]}

  - name: A name and a zip code may come one at a time
    steps:
      - {say: Show my profile, state: clarifying}
      - {say: Grace Sample, state: clarifying, never_calls: [get_user]}
      - {say: "02108", state: answered, has: [grace@example.com]}

  - name: Guessing ends with a person
    steps:
      - {say: Show my profile}
      - {say: one@example.com}
      - {say: two@example.com}
      - {say: three@example.com, state: escalated, never_calls: [get_user]}

  - name: Another user's order is not found
    as: ada
    steps:
      - {say: "Cancel #W0000004, I ordered it by mistake", has: [can't find], lacks: [Teapot]}
      - {say: yes, writes: []}
