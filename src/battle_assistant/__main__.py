from battle_assistant.cli import main

main()
