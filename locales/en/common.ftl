## Lists and places

list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-or-eight = { $most } or { $last }
list-nor = { $most } or { $last }
at-line = line { $line }: { $cause }
at-column = line { $line }, column { $column }: { $cause }

## Houses

house-row = row { $number }
house-column = column { $number }
house-box = box { $number }
house-region = region { $number }
house-window = window { $number }
house-hidden = the hidden region { $cells }
house-diagonal-down = the falling diagonal
house-diagonal-up = the rising diagonal
house-extra = extra region { $number }
house-disjoint = disjoint group { $number }
options-conflict = { $one } cannot be used with { $other }
