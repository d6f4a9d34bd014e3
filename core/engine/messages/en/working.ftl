## Rows of combinations in plain text. A screen draws the combinations as chips, with the bare remark after them.

hint-row = { $combinations }.
hint-row-remarked = { $combinations }: { $remark }.
hint-row-struck = Not { $combinations }: { $remark }.

## The first line of a table. A row ends its sentence.

hint-table-only-named = { CAPITAL($group) } can only be { $row }
hint-table-only = That can only be { $row }
hint-table-leaves = That leaves { $row }
hint-table-lacks-named = No empty square in { $group } can take { $values }.
hint-table-lacks = None of these squares can take { $values }.
hint-table-try-named =
    Try the combinations of { $group }{ $focused ->
        [0] { "" }
       *[other] { " " }that have { $values }
    }:
hint-table-try =
    Try the combinations{ $focused ->
        [0] { "" }
       *[other] { " " }that have { $values }
    }:
hint-table-try-others =
    Try the other combinations{ $focused ->
        [0] { "" }
       *[other] { " " }that have { $values }
    }:

## Remarks on a row, which may have one combination or several.

hint-misfit-missing = no square can take { $values }
hint-misfit-square = nothing here fits { $square }
hint-misfit-squares = only { $values } would fit { $squares }
hint-misfit-numbers = { $values } fit only in { $squares }
hint-misfit-repeat = the { $value }s would see each other
hint-misfit-order = no order fits the notes
hint-order-any = still possible
hint-order-squares =
    { $squares } { $count ->
        [one] needs
       *[other] need
    } the { $values }
hint-order-numbers = only { $squares } can take the { $values }
hint-order-repeats = the { $value }s must go in { $squares }
hint-order-one-repeat = a { $value } must go in { $squares }
hint-order-tried = with { $tried }, { $failure }
hint-fails-because = { $order }, and then { $failure }
hint-fails-none = { $house } gets no { $values }
hint-fails-few = { $house } gets too few of { $values }
hint-fails-any = it puts { $values } in { $house }
hint-fails-both = it puts both { $values } in { $house }
hint-fails-many = it puts too many of { $values } in { $house }
hint-fails-parity = its sum in { $house } is { $parity }
hint-fails-split = the first part cannot make { $total }
hint-fails-either = either { $failures }

## Sums and differences

hint-bound =
    { $square } is { $formula }, so { $side ->
        [most] at most
       *[least] at least
    } { $result }{ $differ ->
        [1] { " " }without a repeat
       *[0] { "" }
    }.
hint-trial =
    With { $values } in { $square }, { $others } would be { $needed }, which { $count ->
        [one] it cannot be
       *[other] their notes cannot make
    }{ $repeats ->
        [1] { " " }without a repeat
       *[0] { "" }
    }.
hint-trial-bound =
    With { $value } in { $square }, { $others } would be { $needed }, but without a repeat it is { $side ->
        [most] at most
       *[least] at least
    } { $result }.
hint-trial-table = With { $value } in { $square }, { $others } would be { $needed }. { $table }
hint-slack-low =
    Their lowest notes make { $sum } = { $least }{ $slack ->
        [0] { " " }already, so none can be higher.
       *[other] , so none can be more than { $slack } above its lowest.
    }
hint-slack-high =
    Their highest notes make { $sum } = { $most }{ $slack ->
        [0] { " " }and no more, so none can be lower.
       *[other] , so none can be more than { $slack } below its highest.
    }
hint-ways = For { $formula }, the notes allow only { $row }
hint-ways-many = For { $formula }, the notes allow more than { $count } ways, too many to list here.
