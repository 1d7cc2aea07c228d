### The lessons' words. Their tables and tasks are in assets/lessons.json.
###
### Each is played against Sage, and says at most two sentences at a time.
### lesson-N is the title, and lesson-N-1, -2, … set the task of each step.
### .won is said after the win, and is where an idea gets its name. It must be true of every way to win.
### .tip is said on the learner's later turns, in the steps that have "tip" in lessons.json.

lesson-1 = How to take
lesson-1-1 = Pick all three coins, then press Take.
    .won = You took the last coin, so you win! You may take as many as you like.
lesson-1-2 = Now there are two rows, and you may take from only one. Can you still get the last coin?
    .tip = Only one coin is left. It’s yours!
    .won = You left 1 and 1, so Sage could not take both. Nim is all about what you leave.
lesson-1-3 = Here is a longer row. Think about what you want to leave.
    .tip = Only one coin is left. It’s yours!
    .won = You beat Sage, and she never makes a mistake! Always ask: what will I leave?

lesson-2 = Leave threes
lesson-2-1 = In this game you may take only 1 or 2. Can you get the last counter?
    .tip = Can you take all the rest?
    .won = You left 3. Sage could not take them all, so you got the rest.
lesson-2-2 = Here are 5. How many will you leave?
    .tip = Can you take all the rest?
    .won = You left 3 again. Whoever has to take from 3 is stuck.
lesson-2-3 = Here are 8, too many to leave 3. Is there another good number to leave?
    .won = You left 6, then 3. The trick is to count in threes: leave 3, 6, 9 or 12.
lesson-2-4 = Now play with all 13. Numbers like 3, 6, 9 and 12 are multiples of 3: leave one every time.
    .tip = If Sage took 1, take 2. If she took 2, take 1.
    .won = You left 12, 9, 6 and 3. Now you can win 13 counters whenever you go first!

lesson-3 = The 21 Game
lesson-3-1 = New rule: whoever takes the last coin loses! It’s your turn and 1 is left: can you win?
    .won = Your chart is full. Look at the crosses: do you see a pattern?
lesson-3-2 = Here are 15, and you want to leave a number with a cross. Which one would come after 9?
    .tip = Leave Sage a number with a cross.
    .won = You found the pattern! The crosses go up in fours: 1, 5, 9, 13, 17, 21.
lesson-3-3 = Now for the real game, with 21. Will you go first or second?
    .tip = Make Sage’s take and yours add up to 4.
    .won = 21 would have a cross, so you let Sage start. Then each pair of takes made 4.

lesson-4 = Two rows
lesson-4-1 = Take as many as you like from one row, and get the last coin. What is good to leave?
    .won = You began by making the two rows equal. Let’s see why that works.
lesson-4-2 = The rows are equal, and Sage starts. Watch what she takes, then find your answer.
    .tip = Sage took from one row. What will you do in the other?
    .won = Whatever Sage took, you took from the other row. That trick is called mirroring.
lesson-4-3 = These rows are not equal yet. Make them equal, then mirror.
    .tip = Make the rows equal again.
    .won = When the last coin wins, leave two equal rows. A mirror never runs out of moves!

lesson-5 = Pairs of rows
lesson-5-1 = Now there are three rows. Can you still find a way to mirror?
    .won = You took the spare row, and left two equal rows.
lesson-5-2 = Four rows this time. Can you give every row a twin?
    .won = You left 1 and 1, and 2 and 2. When all the rows pair up, you can mirror in each pair.
lesson-5-3 = Here is a bigger table. Make the rows pair up, and keep them that way.
    .tip = Which row has lost its twin?
    .won = Rows that pair up are good to leave, however many there are.

lesson-6 = Five pebbles
lesson-6-1 = There are seven ways to set out five pebbles. Can you win them all?
    .won = One row is easy: you take it all. Six ways to go!
lesson-6-2 = The second way is 4 and 1.
    .won = You left 1 and 1. Five ways to go!
lesson-6-3 = The third way is 3 and 2.
    .won = You made the rows equal. Four ways to go!
lesson-6-4 = The fourth way is 3, 1 and 1.
    .won = You left the pair that was already there. Three ways to go!
lesson-6-5 = The fifth way is 2, 2 and 1.
    .won = You left two equal rows again. Two ways to go!
lesson-6-6 = The sixth way is 2, 1, 1 and 1.
    .won = You left four single pebbles, which is two pairs. One way to go!
lesson-6-7 = The last way is five single pebbles. Will you go first or second?
    .won = The first player wins all seven ways. Five is odd, so five pebbles can never pair up!

lesson-7 = One, two, three
lesson-7-1 = These rows do not pair up. Will you go first or second?
    .tip = Can you make two equal rows?
    .won = Whatever is taken from 1-2-3, you can answer with two equal rows. So 1-2-3 is good to leave!
lesson-7-2 = A good shape is hiding here. Can you find it?
    .won = You left 1-2-3, and Sage was stuck.
lesson-7-3 = The rows can be in any order. Find 1-2-3 again.
    .won = Now you know two shapes to leave: pairs, and 1-2-3. The next lesson shows what they share.

lesson-8 = Bundles
lesson-8-1 = The X-ray splits each row into bundles. Pick up coins until every bundle has a partner.
    .tip = Pick up coins until every bundle has a partner again.
    .won = That is the secret of Nim! Split rows into 4s, 2s and 1s, and leave every bundle a partner.
lesson-8-2 = Every bundle has a partner, so Sage has to spoil that. You mend it.
    .tip = Sage has spoiled the pairs. Mend them!
    .won = Every move spoils the pairs, and you can always mend them. So the last coin is yours.
lesson-8-3 = Sometimes you must break a big bundle. Start with the biggest one that has no partner.
    .tip = Start with the biggest bundle that has no partner.
    .won = You left 1-2-3, whose bundles all pair up. Bundles are why mirroring works, too!

lesson-9 = Win at 3-4-5
lesson-9-1 = This is the classic table. Only one first move wins: can you find it?
    .tip = Give every bundle a partner again.
    .won = The 4s had partners, and so had the 1s. Only the 2 was alone, so you took it.
lesson-9-2 = Now the X-ray is off and the rows have moved. Make the bundles in your head.
    .tip = Make bundles again. Which one is alone?
    .won = You won 3-4-5 with no X-ray. Go first, and take 2 from the row of 3!

lesson-10 = First or second?
lesson-10-1 = Sometimes you may choose who starts. Look at the bundles, then choose.
    .tip = Give every bundle a partner again.
    .won = Some bundles had no partner, so you went first and mended them.
lesson-10-2 = Now there is a row of 7 too. Will you go first or second?
    .tip = Give every bundle a partner again.
    .won = In 1-3-5-7 every bundle has a partner from the start. When that is so, go second!

lesson-11 = The last one loses
lesson-11-1 = New rule: whoever takes the last coin loses! Will you go first or second?
    .won = With only single coins, you take one each. With 1, 3 or 5 of them, whoever starts loses.
lesson-11-2 = Leaving a pair will not work here. What will?
    .won = You left an odd number of single coins. This way to play is called misère.
lesson-11-3 = Start by mirroring, as usual. But take care near the end!
    .tip = Has only one row more than 1? Then leave an odd number of singles.
    .won = Play as before until just one row has more than 1. Then leave an odd number of singles.
lesson-11-4 = Here is the most famous Nim table of all. Will you go first or second?
    .tip = Pair up the bundles. If only singles would be left, leave an odd number.
    .won = You beat Sage at 1-3-5-7! Now you know the whole secret.

lesson-12 = Values (grown-ups)
lesson-12-1 = Two rows, and you may take only 1 or 2. They cannot be made equal, so what else would do?
    .won = A group of 3 changes nothing, as you can answer 1 with 2 and 2 with 1. What remains is the row’s value.
lesson-12-2 = Now you may take up to 3, so groups of 4 are set aside. Look at the values, then choose.
    .tip = Pair up the bundles that remain. A take may raise a value, too.
    .won = The rows were worth 1, 2 and 3. Each one played just like a Nim row of that size.
lesson-12-3 = One more, with groups of 5. Treat each value as a Nim row.
    .tip = Pair up the bundles that remain.
    .won = This is the Sprague–Grundy theorem. Every game of this kind is worth one Nim row.

lesson-13 = Pick a seat
lesson-13-1 = You like to leave two equal rows, and here they are already. Who should start?
    .tip = Make the rows equal again.
    .won = The good shape was there from the start, so you let Sage spoil it.
lesson-13-2 = These rows are not equal. Who should start now?
    .tip = Make the rows equal again.
    .won = The shape was not there yet, so you went first and made it.
lesson-13-3 = Now you may take only 1 or 2. Count in threes, then choose.
    .tip = If Sage took 1, take 2. If she took 2, take 1.
    .won = 6 is good to leave, so you left it to Sage.
lesson-13-4 = Do you know this shape? Look, then choose.
    .tip = Can you make two equal rows?
    .won = If you would love to leave it, go second. If not, go first and make it so!

lesson-14 = Wythoff’s game
lesson-14-1 = A new move: you may take the same number from both rows. Can you get the last pebble?
    .won = Here two equal rows are the worst thing to leave!
lesson-14-2 = Sage must start with 1 and 2. Can you get the last pebble?
    .won = Whatever she takes from 1-2, you can take the rest. So 1-2 is a safe pair.
lesson-14-3 = The two rows are a queen, who walks down, left or both. Move her to a star!
    .tip = Land on a star again.
    .won = Each star is a safe pair. No move leads from one star to another.
lesson-14-4 = The next safe pairs are 3-5 and 4-7. Can you reach one?
    .tip = Land on a star again.
    .won = The rows of the safe pairs differ by 1, then 2, then 3. No number is used twice.
lesson-14-5 = Look where the queen stands. Will you go first or second?
    .tip = Land on a star again.
    .won = She began on a star, so you let Sage move her off it. Next come 6-10 and 8-13!

lesson-15 = Fibonacci Nim
lesson-15-1 = Take any number but all, and then Sage may take up to twice as many. Can you get the last coin?
    .won = Take a third or more, and the other player gets the rest. Small takes are safer!
lesson-15-2 = The bundles here are 1, 2, 3, 5, 8 and 13, the Fibonacci numbers. Take the smallest bundle!
    .tip = Take the smallest bundle again.
    .won = The next bundle is always more than twice as big. So Sage could never take it whole.
lesson-15-3 = The biggest bundle that fits comes first: 12 is 8 + 3 + 1. What will you take?
    .tip = Take the smallest bundle again.
    .won = Sage had to break a bundle each time. That always leaves you a small one to take.
lesson-15-4 = You may not take them all at first. Will you go first or second?
    .tip = Take the smallest bundle.
    .won = 13 is just one bundle. On a Fibonacci number, go second!

lesson-16 = Kayles
lesson-16-1 = Knock over one skittle, or two that stand side by side. Can you get the last?
    .won = You left a gap, so Sage could not get both.
lesson-16-2 = These two runs are twins, and Sage starts. Be her mirror!
    .tip = Give every run a twin again.
    .won = Whatever she did, you could do in the twin.
lesson-16-3 = Now there is just one run. Can you make twins of it?
    .tip = Give every run a twin again.
    .won = Take one or two from the very middle, and then mirror. That wins any single run!
lesson-16-4 = No twins this time, but each run is worth a row of Nim. Make the values cancel out!
    .tip = Make the values cancel out, like rows in Nim.
    .won = Runs of different lengths can be worth the same. Nim was hiding in here all along!

lesson-17 = Mixed tables
lesson-17-1 = An empty row is worth 0. Any other is worth the smallest value that no move reaches: what is 1 worth?
    .won = The values go 0, 1, 2 and start again. The rows worth 0 are the ones that you like to leave!
lesson-17-2 = Now you may take 1, 3 or 4. Fill in the strip in the same way: what is 1 worth?
    .won = The second line is the same as the first. These seven values repeat for ever!
lesson-17-3 = Now play with your strip. Leave a row that is worth 0.
    .tip = Leave a row worth 0 again.
    .won = No move goes from one 0 to another. From any other value, a move reaches 0.
lesson-17-4 = Row B is plain Nim, so it is worth its size. Look up row A, and make the two worth the same.
    .tip = Make the two rows worth the same again.
    .won = The rows looked like twins, but were worth 3 and 5. Only the values count!
lesson-17-5 = The X-ray turns each row into the Nim row that it is worth. Will you go first or second?
    .tip = Give every bundle a partner again.
    .won = Three different games played as one game of Nim. That is the Sprague–Grundy theorem!
