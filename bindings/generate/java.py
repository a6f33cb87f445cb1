from wrapper import Wrapper

WRAPPER = Wrapper("java", (), lambda _: {}, str, str)
