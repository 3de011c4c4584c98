from priora.cli import main

main()
