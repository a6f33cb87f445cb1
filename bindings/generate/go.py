from wrapper import Wrapper

WRAPPER = Wrapper("go", (), lambda _: {}, str, str)
