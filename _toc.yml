format: jb-book
root: book/index
parts:
  - caption: Core Roll
    chapters:
      - file: book/core-roll/index
      - file: book/core-roll/roll
      - file: book/core-roll/position-and-impact
      - file: book/core-roll/trainers
      - file: book/core-roll/pokemon
      - file: book/core-roll/rulings
  - caption: OPKRPG
    chapters:
      - file: book/opkrpg/index
      - file: book/opkrpg/tests
      - file: book/opkrpg/skills
      - file: book/opkrpg/flubs
      - file: book/opkrpg/wild-die
      - file: book/opkrpg/sheets
      - file: book/opkrpg/facedown
      - file: book/opkrpg/round
      - file: book/opkrpg/manoeuvres
      - file: book/opkrpg/knockback
      - file: book/opkrpg/duel
      - file: book/opkrpg/street-fight
      - file: book/opkrpg/fair
      - file: book/opkrpg/rulings
  - caption: PokeTopia
    chapters:
      - file: book/poketopia/index
      - file: book/poketopia/dice
      - file: book/poketopia/pokemon
      - file: book/poketopia/trainers
      - file: book/poketopia/social
      - file: book/poketopia/attacks
      - file: book/poketopia/splits
      - file: book/poketopia/tricks
      - file: book/poketopia/statuses
      - file: book/poketopia/captures
      - file: book/poketopia/better-catches
      - file: book/poketopia/battle
      - file: book/poketopia/tactics
      - file: book/poketopia/best-play
      - file: book/poketopia/fair
      - file: book/poketopia/experience
      - file: book/poketopia/first-encounter
      - file: book/poketopia/rulings
  - caption: Mystery Dungeon
    chapters:
      - file: book/mystery-dungeon/index
      - file: book/mystery-dungeon/explorers
      - file: book/mystery-dungeon/tests
      - file: book/mystery-dungeon/attacks
      - file: book/mystery-dungeon/moves
      - file: book/mystery-dungeon/fights
      - file: book/mystery-dungeon/items
      - file: book/mystery-dungeon/town
      - file: book/mystery-dungeon/growing
      - file: book/mystery-dungeon/running
      - file: book/mystery-dungeon/fair
      - file: book/mystery-dungeon/glowcap-hollow
      - file: book/mystery-dungeon/rulings
  - caption: Po kay mans
    chapters:
      - file: book/pokaymans/index
      - file: book/pokaymans/cards
      - file: book/pokaymans/trainers
      - file: book/pokaymans/pokemon
      - file: book/pokaymans/checks
      - file: book/pokaymans/exploring
      - file: book/pokaymans/trip
      - file: book/pokaymans/attacks
      - file: book/pokaymans/face-cards
      - file: book/pokaymans/statuses
      - file: book/pokaymans/battle
      - file: book/pokaymans/tactics
      - file: book/pokaymans/fair
      - file: book/pokaymans/growing
      - file: book/pokaymans/rulings
  - caption: Odds
    chapters:
      - file: book/odds/index
      - file: book/odds/lab
      - file: book/odds/formulas
      - file: book/odds/side-by-side
  - caption: Reference
    chapters:
      - file: book/reference/pokedex
      - file: book/reference/types
      - file: book/reference/notebook
      - file: book/reference/credits
