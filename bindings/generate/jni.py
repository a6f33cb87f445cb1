"""The JNI functions, in C, and the matching `native` declarations, in Java.

Handles cross as longs. A pointer that a length follows is an array, whose length the glue supplies.
Any other pointer is a result, which Java takes in an array of one element.
"""

from dataclasses import dataclass
from itertools import takewhile

from header import Function, Header, Parameter, Type
from wrapper import BANNER

PRIMITIVES = {
    "char": "byte",
    "uint8_t": "byte",
    "int32_t": "int",
    "uint32_t": "int",
    "killer_status": "int",
    "int64_t": "long",
    "uint64_t": "long",
    "size_t": "long",
    "double": "double",
    "void": "void",
}
SIZE = Type("size_t", 0, False)


@dataclass(frozen=True)
class Argument:
    """How one C parameter crosses. It has no Java type if the glue supplies it."""

    name: str
    java_type: str | None
    passed: str
    before: str = ""
    after: str = ""


def java_result(function: Function) -> str:
    return _java_type(function.result)


def java_parameters(function: Function) -> list[tuple[str, str]]:
    """The type and name of each."""
    return [(each.java_type, each.name) for each in _arguments(function) if each.java_type]


def may_come_first(function: Function) -> bool:
    """One that takes no handle may be called before the library is loaded."""
    return not any(parameter.type.is_handle for parameter in function.parameters)


def native_name(function: Function) -> str:
    return f"{'loaded' if may_come_first(function) else 'killer'}_{function.name}"


def glue(header: Header) -> str:
    definitions = map(_definition, header.functions)
    return "\n".join([f'/* {BANNER} */\n\n#include "glue.h"\n', *definitions])


def _definition(function: Function) -> str:
    result, arguments = _jni_type(java_result(function)), _arguments(function)
    symbol = "Java_libkiller_Native_" + native_name(function).replace("_", "_1")
    parameters = ["JNIEnv *env", "jclass owner"]
    parameters += [f"{_jni_type(type_)} {name}" for type_, name in java_parameters(function)]
    call = f"function({', '.join(each.passed for each in arguments)})"
    returns = result != "void"
    lines = [
        "(void)owner;",
        f"FIND(function, killer_{function.name});",
        *(each.before for each in arguments),
        f"{_declare(function.result, 'result')} = 0;" * returns,
        f"if (!failed(env)) {'result = ' * returns}{call};",
        *(each.after for each in arguments),
        f"return {_returned(function)};" * returns,
    ]
    body = "".join(f"    {line}\n" for line in lines if line)
    return f"JNIEXPORT {result} JNICALL {symbol}(\n    {', '.join(parameters)}) {{\n{body}}}\n"


def _returned(function: Function) -> str:
    if _returns_list(function):
        return f"new_ints(env, result, {function.parameters[-1].name})"
    if java_result(function) == "byte[]":
        return "new_text(env, result)"
    return _to_java(function.result, "result")


def _returns_list(function: Function) -> bool:
    """Its last parameter then receives the length."""
    return java_result(function) == "int[]"


def _arguments(function: Function) -> list[Argument]:
    parameters = function.parameters
    measured = {each: _measured_by(parameters, at) for at, each in enumerate(parameters)}
    arrays = {array for group in measured.values() for array in group}
    arguments = []
    for parameter in parameters:
        name = parameter.name
        if measured[parameter]:
            arguments.append(_length(name, measured[parameter]))
        elif parameter in arrays:
            arguments.append(_array(parameter))
        elif _returns_list(function) and parameter is parameters[-1]:
            arguments.append(Argument(name, None, f"&{name}", f"size_t {name} = 0;"))
        elif _points_to_data(parameter.type):
            arguments.append(_output(parameter))
        else:
            cast = f"({parameter.type}){'(intptr_t)' * parameter.type.is_handle}"
            arguments.append(Argument(name, _java_type(parameter.type), cast + name))
    return arguments


def _measured_by(parameters: tuple[Parameter, ...], at: int) -> list[Parameter]:
    """A size is the length of the pointer just before it. Only grids may share one."""
    if at == 0 or parameters[at].type != SIZE or not _points_to_data(parameters[at - 1].type):
        return []
    if parameters[at - 1].type.base != "uint8_t":
        return [parameters[at - 1]]
    return list(takewhile(lambda each: each.type == parameters[at - 1].type, parameters[:at][::-1]))


def _length(name: str, arrays: list[Parameter]) -> Argument:
    length, *others = (f"{array.name}_span.length" for array in arrays)
    for other in others:
        length = f"shorter({length}, {other})"
    return Argument(name, None, length)


def _array(parameter: Parameter) -> Argument:
    name, element = parameter.name, PRIMITIVES[parameter.type.base]
    mode = "JNI_ABORT" if parameter.type.const else "0"
    return Argument(
        name,
        f"{element}[]",
        f"{name}_span.data",
        f"span {name}_span = borrow_{element}s(env, {name});",
        f"release_{element}s(env, {name}, {name}_span, {mode});",
    )


def _output(parameter: Parameter) -> Argument:
    name = parameter.name
    if parameter.type.const:
        raise SystemExit(f"killer.h: no length follows the array `{name}`")
    value = Type(parameter.type.base, parameter.type.pointers - 1, False)
    element = _java_type(value)
    return Argument(
        name,
        f"{element}[]",
        f"&{name}_value",
        f"{_declare(value, f'{name}_value')} = 0;",
        f"store_{element}(env, {name}, {_to_java(value, f'{name}_value')});",
    )


def _points_to_data(type_: Type) -> bool:
    return type_.pointers > 0 and not type_.is_handle


def _java_type(type_: Type) -> str:
    return "long" if type_.is_handle else PRIMITIVES[type_.base] + "[]" * type_.pointers


def _jni_type(java_type: str) -> str:
    return java_type if java_type == "void" else "j" + java_type.replace("[]", "Array")


def _to_java(type_: Type, name: str) -> str:
    return f"({_jni_type(_java_type(type_))}){'(intptr_t)' * type_.is_handle}{name}"


def _declare(type_: Type, name: str) -> str:
    return f"{type_}{'' if type_.pointers else ' '}{name}"
