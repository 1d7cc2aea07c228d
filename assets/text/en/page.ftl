## The build and the web page read these without Fluent, so each is one line of plain text.

# In the list of languages.
language-name = English

page-description = Nim with coins and matchsticks that feel real. Play the computer or a friend.
page-loading = Setting the table...
page-needs-javascript = Nim Night needs JavaScript.
page-download-failed = The game could not be downloaded. Check your connection.
page-no-webgl = This browser has no WebGL 2, which the game draws with. Try another browser, or turn on hardware acceleration.
page-graphics-lost = The browser took the game’s graphics away. Your game is safe.
page-crashed = Something went wrong inside the game. Your game is safe.
page-try-again = Bring the game back
page-old-browser = This browser is too old to run the game. Try a newer one.
