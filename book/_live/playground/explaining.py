"""Words an error in a reader's cell: what it means, what Python said, and where it happened."""

import linecache
import traceback

from rules_lib.engine.text.checks import RulesError

CELL = "<cell "  # how the name of a cell's code begins. Its number comes next.
_MOST_STEPS, _LONGEST = 8, 2000
_MEANINGS: dict[type[BaseException], str] = {
    IndentationError: "This line starts in the wrong place. After a colon, go 4 spaces further in.",
    SyntaxError: "Python cannot read this line. Look for a missing bracket, quote, comma or colon.",
    NameError: "Python does not know this name. Check its spelling, or run the cell that makes it.",
    AttributeError: "The name after the dot is not there. Check its spelling.",
    ImportError: "That name cannot be imported here. Check its spelling.",
    TypeError: "Something here was given the wrong kind of thing, or too many, or too few.",
    IndexError: "There is nothing at that place. Python counts from 0.",
    KeyError: "There is nothing under that key.",
    ZeroDivisionError: "Nothing can be divided by zero.",
    RecursionError: "A function keeps calling itself, and never gets to an end.",
    MemoryError: "Python ran out of room. Press Stop to empty it.",
    FileNotFoundError: "The page cannot see your files. Download the notebook to use them.",
    SystemExit: "The code asked to stop here.",
}


def _meaning(error: BaseException) -> str:
    match error:
        case ModuleNotFoundError(name="sympy" | "mpmath" | "rules_lib.formulas"):
            return "sympy did not load. Check your connection, then run this cell again."
        case ModuleNotFoundError(name=name):
            return f"The page has no “{name}”. Check its spelling, or download the notebook."
        case SyntaxError(text=str(line)) if line.lstrip().startswith(("%", "!")):
            return "A line that starts with % or ! needs Jupyter. Download the notebook for that."
        case SyntaxError(msg=said) if "character" in said and set(said) & set("“”‘’"):  # noqa: RUF001
            return 'Python needs straight quotes, like "this", and not curly ones.'
    return next((words for kind, words in _MEANINGS.items() if isinstance(error, kind)), "")


def _pythons_words(error: BaseException) -> str:
    if isinstance(error, RulesError):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return "".join(traceback.TracebackException.from_exception(error).format_exception_only())


def _steps(error: BaseException) -> list[str]:
    """The reader's own lines on the way to it, and none of the library's."""
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    return [
        f"Cell {name.split()[1]}, line {line}: {linecache.getline(name, line).strip()[:200]}"
        for name, line in dict.fromkeys(places)
        if name.startswith(CELL)
    ][-_MOST_STEPS:]


def explained(error: BaseException) -> str:
    """The page sets its first line in bold."""
    meaning = "" if isinstance(error, RulesError) else _meaning(error)
    lines = meaning, _pythons_words(error).strip()[:_LONGEST], *_steps(error)
    return "\n".join(filter(None, lines))
