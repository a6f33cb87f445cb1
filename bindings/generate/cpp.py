from wrapper import Wrapper

WRAPPER = Wrapper("cpp", (), lambda _: {}, str, str)
