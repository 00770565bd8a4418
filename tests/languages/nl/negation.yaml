cues: \b(?:niet|geen|nee|nooit|zonder)\b
idioms: \bgeen probleem\b
scope_ends: '[,.;!?]|\bmaar\b|(?<=\bnee)'
denied_before: \W*((?:de|het|die) \w+) niet
second_thoughts: |
  (?:[,.;…]| [-–—]) (?:(?:sorry|ik bedoel)\b[ ,.:]{1,3}){1,4}
turns_down: ""
