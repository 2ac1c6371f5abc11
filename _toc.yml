format: jb-book
root: book/index
parts:
  - caption: Learn to play
    chapters:
      - file: book/learn/index
      - file: book/learn/reading-odds
  - caption: Core Roll
    chapters:
      - file: book/core-roll/index
        subtrees:
          - caption: Play
            sections:
              - file: book/core-roll/journey
                title: The journey
              - file: book/core-roll/table
                title: Your table
          - caption: Learn
            sections:
              - file: book/learn/core-roll
                title: A first adventure
              - file: book/core-roll/example
          - caption: Rules
            sections:
              - file: book/core-roll/roll
              - file: book/core-roll/position-and-impact
              - file: book/core-roll/trainers
              - file: book/core-roll/pokemon
              - file: book/core-roll/oracle
              - file: book/reference/quick-core-roll
                title: The rules on one sheet
          - caption: For the game master
            sections:
              - file: book/learn/run-core-roll
                title: Your first session
              - file: book/core-roll/prepare
                title: Prepare an evening
              - file: book/core-roll/balance
              - file: book/core-roll/rulings
                title: Our rulings
              - file: book/core-roll/runaway-wooloo
                title: The journey's secrets
                sections:
                  - file: book/core-roll/chapter-2
                  - file: book/core-roll/chapter-3
                  - file: book/core-roll/chapter-4
                  - file: book/core-roll/chapter-5
                  - file: book/core-roll/chapter-6
  - caption: OPKRPG
    chapters:
      - file: book/opkrpg/index
        subtrees:
          - caption: Play
            sections:
              - file: book/opkrpg/journey
                title: The journey
              - file: book/opkrpg/table
                title: Your table
              - file: book/opkrpg/duel
              - file: book/opkrpg/street-fight
          - caption: Learn
            sections:
              - file: book/learn/opkrpg
                title: A first adventure
              - file: book/opkrpg/example
          - caption: Rules
            sections:
              - file: book/opkrpg/tests
              - file: book/opkrpg/skills
              - file: book/opkrpg/flubs
              - file: book/opkrpg/wild-die
              - file: book/opkrpg/sheets
              - file: book/opkrpg/facedown
              - file: book/opkrpg/round
              - file: book/opkrpg/manoeuvres
              - file: book/opkrpg/knockback
              - file: book/reference/quick-opkrpg
                title: The rules on one sheet
          - caption: For the game master
            sections:
              - file: book/learn/run-opkrpg
                title: Your first session
              - file: book/opkrpg/prepare
                title: Prepare an evening
              - file: book/opkrpg/fair
              - file: book/opkrpg/balance
              - file: book/opkrpg/rulings
                title: Our rulings
              - file: book/opkrpg/night-market
                title: The journey's secrets
                sections:
                  - file: book/opkrpg/chapter-2
                  - file: book/opkrpg/chapter-3
                  - file: book/opkrpg/chapter-4
                  - file: book/opkrpg/chapter-5
                  - file: book/opkrpg/chapter-6
  - caption: PokeTopia
    chapters:
      - file: book/poketopia/index
        subtrees:
          - caption: Play
            sections:
              - file: book/poketopia/journey
                title: The journey
              - file: book/poketopia/table
                title: Your table
              - file: book/poketopia/first-encounter
          - caption: Learn
            sections:
              - file: book/learn/poketopia
                title: A first adventure
              - file: book/poketopia/example
              - file: book/poketopia/tactics
              - file: book/poketopia/best-play
          - caption: Rules
            sections:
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
              - file: book/poketopia/experience
              - file: book/reference/quick-poketopia
                title: The rules on one sheet
          - caption: For the game master
            sections:
              - file: book/learn/run-poketopia
                title: Your first session
              - file: book/poketopia/prepare
                title: Prepare an evening
              - file: book/poketopia/fair
              - file: book/poketopia/balance
              - file: book/poketopia/rulings
                title: Our rulings
              - file: book/poketopia/haunted-mill
                title: The journey's secrets
                sections:
                  - file: book/poketopia/chapter-2
                  - file: book/poketopia/chapter-3
                  - file: book/poketopia/chapter-4
                  - file: book/poketopia/chapter-5
                  - file: book/poketopia/chapter-6
  - caption: Mystery Dungeon
    chapters:
      - file: book/mystery-dungeon/index
        subtrees:
          - caption: Play
            sections:
              - file: book/mystery-dungeon/journey
                title: The journey
              - file: book/mystery-dungeon/table
                title: Your table
          - caption: Learn
            sections:
              - file: book/learn/mystery-dungeon
                title: A first adventure
              - file: book/mystery-dungeon/example
          - caption: Rules
            sections:
              - file: book/mystery-dungeon/explorers
              - file: book/mystery-dungeon/tests
              - file: book/mystery-dungeon/attacks
              - file: book/mystery-dungeon/moves
              - file: book/mystery-dungeon/fights
              - file: book/mystery-dungeon/items
              - file: book/mystery-dungeon/town
              - file: book/mystery-dungeon/growing
              - file: book/reference/quick-mystery-dungeon
                title: The rules on one sheet
          - caption: For the game master
            sections:
              - file: book/learn/run-mystery-dungeon
                title: Your first session
              - file: book/mystery-dungeon/running
              - file: book/mystery-dungeon/prepare
                title: Prepare an evening
              - file: book/mystery-dungeon/fair
              - file: book/mystery-dungeon/balance
              - file: book/mystery-dungeon/rulings
                title: Our rulings
              - file: book/mystery-dungeon/glowcap-hollow
                title: The journey's secrets
                sections:
                  - file: book/mystery-dungeon/chapter-2
                  - file: book/mystery-dungeon/chapter-3
                  - file: book/mystery-dungeon/chapter-4
                  - file: book/mystery-dungeon/chapter-5
                  - file: book/mystery-dungeon/chapter-6
  - caption: Po kay mans
    chapters:
      - file: book/pokaymans/index
        subtrees:
          - caption: Play
            sections:
              - file: book/pokaymans/journey
                title: The journey
              - file: book/pokaymans/table
                title: Your table
              - file: book/pokaymans/trip
          - caption: Learn
            sections:
              - file: book/learn/pokaymans
                title: A first adventure
              - file: book/pokaymans/example
              - file: book/pokaymans/tactics
          - caption: Rules
            sections:
              - file: book/pokaymans/cards
              - file: book/pokaymans/trainers
              - file: book/pokaymans/pokemon
              - file: book/pokaymans/checks
              - file: book/pokaymans/exploring
              - file: book/pokaymans/attacks
              - file: book/pokaymans/face-cards
              - file: book/pokaymans/statuses
              - file: book/pokaymans/battle
              - file: book/pokaymans/growing
              - file: book/reference/quick-pokaymans
                title: The rules on one sheet
          - caption: For the game master
            sections:
              - file: book/learn/run-pokaymans
                title: Your first session
              - file: book/pokaymans/prepare
                title: Prepare an evening
              - file: book/pokaymans/fair
              - file: book/pokaymans/balance
              - file: book/pokaymans/rulings
                title: Our rulings
              - file: book/pokaymans/tidepool-badge
                title: The journey's secrets
                sections:
                  - file: book/pokaymans/chapter-2
                  - file: book/pokaymans/chapter-3
                  - file: book/pokaymans/chapter-4
                  - file: book/pokaymans/chapter-5
                  - file: book/pokaymans/chapter-6
  - caption: Guides
    chapters:
      - file: book/reference/journey-guide
      - file: book/reference/table-guide
      - file: book/reference/live-table
      - file: book/reference/saves
      - file: book/reference/printouts
      - file: book/reference/relay
  - caption: Odds
    chapters:
      - file: book/odds/index
      - file: book/odds/lab
      - file: book/odds/formulas
      - file: book/odds/side-by-side
  - caption: Make your own
    chapters:
      - file: book/reference/homebrew
      - file: book/reference/story-files
      - file: book/reference/house-rule
      - file: book/reference/notebook
      - file: book/reference/playground
      - file: book/reference/own-book
  - caption: Reference
    chapters:
      - file: book/reference/glossary
      - file: book/reference/pokedex
      - file: book/reference/types
      - file: book/reference/api
        sections:
          - file: book/reference/api-core-roll
          - file: book/reference/api-opkrpg
          - file: book/reference/api-poketopia
          - file: book/reference/api-mystery-dungeon
          - file: book/reference/api-pokaymans
          - file: book/reference/api-panels
          - file: book/reference/api-authoring
      - file: book/reference/credits
