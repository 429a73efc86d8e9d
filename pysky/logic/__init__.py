"""The human solver: deductions with their reasons, hints and grades.

Glossary
    symbol       A height, or PARK.
    unit         A row, a column, a diagonal or a box. A line is a row or a column, and has a clue at each end.
    candidate    A symbol that a cell may still have. A cell's candidates are a `Mask`.
    fact         That a cell has a symbol, or that it does not.
    focus        The cells that a technique looks at: a unit in some order, or the whole board.
    at, places   A cell of the focus, counted from 0, and a list of those. In a line, 0 is next to the near clue.
    near, far    The values of the clue that a line is read from, and of the clue that faces it. A blank clue is 0.
    in front     Nearer to the near clue. Behind is the opposite.
    to show      To be seen from the near clue. A tower that does not show is hidden.
    single       A last height or a last place: a placement that the candidates alone force.
    technique    An idea that a player can learn, such as X-wing. The ladder lists them all, easiest first.
    tactic       The code that finds one form of a technique. Its rung is its place among a layout's tactics.
    case         One pattern that a tactic has found, such as the two rows of an X-wing.
    deduction    A tactic, a case and the facts that follow. Its targets are those facts, as places of its focus.
    plan         The deductions up to the next placement.
    chain        The deductions of a what-if, from its supposition to a contradiction. They are told as links.
    reason       One part of an argument, as data. A thought is a reason with the board on which it holds.
    beat         A thought in words. A step is a few beats that end in a conclusion.
    effort       How much work some deductions are to follow. It decides which are made.
    strain       How hard some thoughts are to follow. It decides how a deduction is argued.

The modules, from the bottom up. Nothing before `step` knows a sentence.
    board, tally            What a player sees, and the least and the most that a clue can see.
    reasons/, scene         The kinds of reason, and the board as an argument has it.
    arguments/              The reasons that several techniques share, such as why a clue sees too much.
    tactic, techniques/     The techniques, which `ladder` puts in order.
    deduction_log           Climbs the ladder and keeps what a conclusion needs. `fast_solve` climbs with no log.
    plan                    Plans, with the help of `whatif`, `completing` and `step_grouping`.
    scans, links            The thoughts of a scan, and those that join the links of a what-if.
    step, wording/          Steps, and the sentence for each reason.
    grading, explaining     A puzzle's grade, and its walkthrough.
    hints, whynot           Hints and "Why not?". `technique_search` finds the steps for a lesson.
"""
