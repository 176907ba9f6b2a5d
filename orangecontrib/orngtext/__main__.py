from orangecontrib.orngtext.widgets.app.command import main

raise SystemExit(main())
