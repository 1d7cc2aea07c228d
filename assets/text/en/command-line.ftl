## The command line. A terminal draws these, so they need no letter of our font and are not sent to browsers.

cli-help =
    Nim Night: Nim with coins and matchsticks that feel real.

    Usage:
      nim-night [OPTIONS]              the title screen
      nim-night CODE [OPTIONS]         straight to that table
      nim-night solve [--json] [CODE]  who wins, and how; without CODE, one code
                                       per line of standard input
      nim-night sheet rules|worksheet|answers|plan [--easy|--hard] [--seed N] [-o FILE]
                                       a page to print, as HTML; for a cousin,
                                       add --game wythoff|fibonacci|kayles|mixed;
                                       --no-secret leaves the secret off the rules
      nim-night daily [--riddle] [YYYY-MM-DD]
                                       the code of today’s table or riddle, or of that day’s

    Options:
      --opponent beginner|casual|clever|expert|perfect|human
      --first you|opponent|flip        who makes the game's first move
      --objects { $objects }
      --lesson N                       straight to that lesson
      --lessons N,N,N                  those lessons in order, saved for no one
      --daily today|YYYY-MM-DD         straight to that day’s table
      --riddle today|YYYY-MM-DD        straight to that day’s riddle
      --hints on|off                   off hides hints and the X-ray, for a class
      --sound on|off                   off is silent until the game is closed
      --lang { $languages }
                                       the language; also for sheet and solve
      --seed N                         the same seed gives the same computer moves
      --data-dir DIR                   where the save lives
      --smoke-test                     draw a few frames and quit, to check that it runs
      -h, --help     -V, --version

    A code is the rows, then any take limit, the rule and the moves so far:
      "3-4-5 normal"    "1-3-5-7 misere D3 B1"    "21 max3 misere"

    A cousin of Nim has its name in place of the limit:
      "4-6 wythoff AB1"    "20 fibonacci A2"    "3-4-5 kayles B2@3"

    On a mixed table, t134 after a row allows only 1, 3 or 4, and k makes it Kayles:
      "7-9t134-5k mixed A2 B3 C1@2"
cli-bad-arguments =
    nim-night: { $cause }
    Try “nim-night --help”.
cli-missing-value = { $option } needs a value
cli-unexpected-value = { $option } takes no value
cli-unknown-option = there is no option { $option } here
cli-which-sheet = say which sheet: rules, worksheet, answers or plan
cli-one-sheet = one sheet at a time, so not also “{ $text }”
cli-standard-output = standard output
cli-cannot-write = nim-night: cannot write to { $place }: { $cause }
cli-built-without-game = nim-night: this build has only “solve”, “sheet” and “daily”. Build with the default features to play.

solve-bad-code = nim-night: { $cause }
solve-bad-line = line { $number }: { $cause }
solve-not-utf8 = this is not UTF-8 text; save the file as UTF-8
solve-cannot-continue = nim-night: reading or writing failed: { $cause }
solve-won = { $code }: the player to move wins, by taking { $moves }.
solve-lost = { $code }: the player to move loses against perfect play.
solve-over = { $code }: the game is over, and the player who took the last object { $rule ->
        [normal] won.
       *[misere] lost.
    }

desktop-try-browser = You can play the browser version instead, on the game’s page or with “scripts/play --web” in its source folder.
desktop-no-display =
    nim-night: there is no display to open a window on. On Linux, check DISPLAY or WAYLAND_DISPLAY.
    { desktop-try-browser }
desktop-no-graphics =
    nim-night: no usable graphics driver was found. The game needs Vulkan, Metal or DirectX 12.
    { desktop-try-browser }
desktop-graphics-failed =
    nim-night: the graphics driver failed.
    { desktop-try-browser }
desktop-cannot-start =
    nim-night: the game’s window could not start: { $cause }
    { desktop-try-browser }
