# Cues are fitted on English messages, so this language goes without.
endings: ""
weights: ""
roles: ""
