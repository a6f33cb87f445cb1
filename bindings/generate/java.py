"""The Java wrapper's enums, its class Native, and the C that lies behind that class."""

import html
from pathlib import Path

import jni
from families import FAMILIES, Family, loose_constants, members
from header import Constant, Function, Header
from wrapper import BANNER, Wrapper, comment_lines

MAIN = Path("bindings/java/src/main")
PACKAGE = MAIN / "java/libkiller"
PREAMBLE = f"// {BANNER}\n\npackage libkiller;\n\n"

# The library never returns these, nor single flags, so they need no UNKNOWN.
INPUTS = ("Format", "Info", "Picture", "HintMode", "Symmetry")
LABELLED = ("Technique", "Difficulty")

UNKNOWN = """\
    /** A value that a later library added. */
    UNKNOWN(Integer.MIN_VALUE)"""
CODE = """
    private final int code;

    {name}(int code) {{
        this.code = code;
    }}

    @Override
    public int code() {{
        return code;
    }}
"""
LABEL = """
    /** {@return the name that the library and its JSON use} */
    public String label() {
        return Codes.label(this);
    }
"""
FROM_CODE = """
    static {name} of(int code) {{
        return Codes.find(values(), code, UNKNOWN);
    }}
"""
NATIVE = """\
/**
 * The constants and functions of killer.h. A handle is a long, text is UTF-8, an array brings its
 * own length and may be null, and any other pointer is an array of one element for a result.
 */
final class Native {{
{constants}
    private Native() {{}}

{functions}}}
"""


def generate(header: Header) -> dict[Path, str]:
    classes = {enum_name(family): enum(header, family) for family in FAMILIES}
    classes["Native"] = native(header)
    files = {PACKAGE / f"{name}.java": PREAMBLE + text for name, text in classes.items()}
    return {**files, MAIN / "c/natives.c": jni.glue(header)}


def enum_name(family: Family) -> str:
    """Flags are passed as a Set, so their enum names one of them."""
    return family.name.removesuffix("s") if family.flags else family.name


def enum(header: Header, family: Family) -> str:
    name = enum_name(family)
    may_grow = not family.flags and family.name not in INPUTS
    constants = [
        f"{javadoc(each.comment, '    ')}    {family.member_identifier(each)}({each.value})"
        for each in members(header, family)
    ]
    parts = [
        javadoc(family.comment, ""),
        f"public enum {name} implements Coded {{\n",
        ",\n".join(constants + [UNKNOWN] * may_grow) + ";\n",
        CODE.format(name=name),
        LABEL * (family.name in LABELLED),
        FROM_CODE.format(name=name) * may_grow,
        "}\n",
    ]
    return "".join(parts)


def javadoc(comment: str, indent: str) -> str:
    text = html.escape(comment, quote=False)
    if len(line := f"{indent}/** {text} */") <= 100:
        return line + "\n"
    return f"{indent}/**\n{comment_lines(text, f'{indent} * ')}{indent} */\n"


def native(header: Header) -> str:
    constants = (
        f"    static final int {constant_name(constant)} = {constant.value};\n"
        for constant in loose_constants(header)
    )
    functions = map(declaration, header.functions)
    return NATIVE.format(constants="".join(constants), functions="\n".join(functions))


def declaration(function: Function) -> str:
    result, parameters = jni.java_result(function), jni.java_parameters(function)
    declared = ", ".join(f"{type_} {name}" for type_, name in parameters)
    raw = f"static native {result} {jni.native_name(function)}({declared});\n"
    if not jni.may_come_first(function):
        return f"    {raw}"
    call = f"{jni.native_name(function)}({', '.join(name for _, name in parameters)})"
    return (
        f"    static {result} {function_name(function)}({declared}) {{\n"
        "        Library.load();\n"
        f"        {'return ' * (result != 'void')}{call};\n"
        "    }\n\n"
        f"    private {raw}"
    )


def function_name(function: Function) -> str:
    return f"killer_{function.name}"


def constant_name(constant: Constant) -> str:
    return f"KILLER_{constant.name}"


WRAPPER = Wrapper(
    "java", (f"{PACKAGE}/*.java", f"{MAIN}/c/*.c"), generate, function_name, constant_name
)
