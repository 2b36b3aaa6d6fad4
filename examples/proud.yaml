name: proud
extends: sensible          # supplies prices, and any decision not covered here
give_in: 4                 # Obligations for each point of price
rules:
  - {say: I never beg., do: concede, veto: true}
  - {say: Time is on my side., when: [role == defender, turns_left <= 2], do: reject, weight: 3}
