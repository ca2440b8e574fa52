## Pictures that are refused

scan-no-picture = this is not a PNG, JPEG or WebP picture
scan-damaged = this picture is cut short or damaged
scan-file-too-large = this picture’s file is larger than the limit of { $megabytes } MB
scan-too-many-pixels = this picture has { $width }×{ $height } pixels, more than the limit of { $most } megapixels
scan-too-much-memory = this picture would take too much memory; scale it down
scan-no-grid = no sudoku grid was found in this picture; show the whole grid, sharp and from the front
scan-odd-grid = the grid in this picture seems to have { $rows } rows and { $columns } columns; show the whole of a 4×4, 6×6 or 9×9 grid
scan-empty-grid = the grid in this picture has no sums or printed digits that can be read
scan-illegible = the grid in this picture cannot be read as a sudoku; try a sharper or larger picture, with no marks over the sums
scan-bad-corners = these four corners do not enclose a grid
scan-bad-size = a grid in a picture must have 4, 6 or 9 rows, not { $side }

## One clue

scan-the-digit = the digit in { $cell }
scan-the-sum = the sum in { $cell }
scan-the-edge = the line between { $first } and { $second }
scan-the-windows = the shading of HyperSudoku’s windows
scan-the-falling-diagonal = the diagonal from the top left
scan-the-rising-diagonal = the diagonal from the bottom left
scan-number = { $value }
scan-blank = blank
scan-drawn = drawn
scan-not-drawn = not drawn
scan-wall = a cage edge
scan-no-wall = no cage edge
scan-corrected = { $name } was corrected from { $seen } to { $taken }, to fit the rest of the puzzle
scan-unsure = { $name } was read as { $taken }, but may be { $others }
scan-unclear = more clues were corrected or are in doubt, in { $cells }

## The whole reading

scan-no-solution = as it was read, the puzzle has no solution; compare it with the picture
scan-several = as it was read, the puzzle has more than one solution; compare it with the picture, which may show more clues or rules
scan-unsettled = the reading could not be checked by solving it; compare it with the picture
scan-no-sum = no sum was found for { $cells }
scan-no-cage = the cages on { $cells } could not be told apart, and were left out
scan-inner-wall = the cage on { $cells } seems to have an edge inside it
scan-impossible-sum = no digits make the sum that was read for { $cells }
scan-bad-digits = { $count ->
        [one] the digit that was read in { $cells } is too large, and was left out
       *[other] the digits that were read in { $cells } clash
    }
scan-wrong-total = the sums that were read add up to { $by } too { $way ->
        [over] many
       *[under] few
    }
scan-handwriting = what looks like handwriting in { $cells } was left out of the givens
scan-other-clues = the marks in { $cells } were not read; if they belong to another rule, such as thermometers, arrows or dots, this is not the whole puzzle
scan-stray-lines = the heavy lines beside { $cells } make neither boxes nor regions, and were not read
scan-other-grid = the picture has more than one grid, and the most prominent was read; crop it to choose another
