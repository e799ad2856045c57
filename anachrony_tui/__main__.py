import sys
from pathlib import Path

if __name__ == "__main__":
    if not __package__:  # run as `python FOLDER`, which needs no installing
        sys.path[0] = str(Path(__file__).absolute().parents[1])
    from anachrony_tui.cli.main import main

    main()
