## Lists and places

list-and = { $most } y { $last }
list-or = { $most } o { $last }
list-or-eight = { $most } u { $last }
list-nor = { $most } ni { $last }
at-line = línea { $line }: { $cause }
at-column = línea { $line }, columna { $column }: { $cause }

## Houses

house-row = la fila { $number }
house-column = la columna { $number }
house-box = la caja { $number }
house-region = la región { $number }
house-window = la ventana { $number }
house-hidden = la región oculta { $cells }
house-diagonal-down = la diagonal descendente
house-diagonal-up = la diagonal ascendente
house-extra = la región adicional { $number }
house-disjoint = el grupo disjunto { $number }
options-conflict = { $one } no se puede usar con { $other }
