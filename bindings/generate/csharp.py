from wrapper import Wrapper

WRAPPER = Wrapper("csharp", (), lambda _: {}, str, str)
