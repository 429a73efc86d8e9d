"""The solvers' help in a classic game, as the page shows it."""

from pysky.bridge.frames import Reasoning
from pysky.bridge.games import Change, HelpRequest, Remarks, WhyNotRequest, cell_of, typed_height
from pysky.bridge.reasoning import reasoning_view
from pysky.messages import say_count
from pysky.play import advice
from pysky.play.classic import ClassicGame
from pysky.play.mistakes import last_right_position
from pysky.work import Work


def coach(game: ClassicGame, action: HelpRequest | WhyNotRequest) -> Work[Remarks]:
    match action["type"]:
        case "rewind":
            steps = game.now - (yield from last_right_position(game))
            for _ in range(steps):
                game.undo()
            message = say_count(
                "Took back {count} move, to the last position that was right.",
                "Took back {count} moves, to the last position that was right.",
                steps,
            )
            return {"message": [message]}
        case "check" | "hint" if game.finished:
            pass
        case "check":
            told = yield from advice.check(game)
            if told.cells:
                return {"message": told.says, "reasoning": reasoning_of(game, told), "rewind": True}
            return {"message": told.says}
        case "monitor":
            warning = yield from advice.monitor(game)
            return {"message": warning.says, "wrong": warning.cells[0]} if warning else {"silent": True}
        case "hint":
            game.hints.add(len(game.moves))
            told = yield from advice.hint(game)
            return {"reasoning": reasoning_of(game, told), "changes": changes_of(told)}
        case "why-not":
            told = yield from advice.doubt(game, cell_of(game, action["cell"]), typed_height(action["height"], game))
            game.doubts.add(len(game.moves))
            return {"reasoning": reasoning_of(game, told)}
        case "solve":
            yield from advice.solve(game)
    return {}


def reasoning_of(game: ClassicGame, told: advice.Advice) -> Reasoning:
    return reasoning_view(game.layout, told, game.candidates)


def changes_of(told: advice.Advice) -> list[Change]:
    return [Change(cell=cell, height=height, marks=marks) for cell, (height, marks) in told.changes.items()]
