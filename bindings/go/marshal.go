package killer

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// MarshalJSON writes an array of numbers. Any other slice of bytes would be Base64.
func (g Grid) MarshalJSON() ([]byte, error) {
	return json.Marshal(each(g, func(digit uint8) int { return int(digit) }))
}

// names has the name of each value of an enum, as the command's JSON spells it.
type names[E ~int32] map[E]string

// text gives the number of a value that has no name, such as one from a later library.
func (n names[E]) text(value E) ([]byte, error) {
	if name, ok := n[value]; ok {
		return []byte(name), nil
	}
	return strconv.AppendInt(nil, int64(value), 10), nil
}

func (n names[E]) parse(text []byte, into *E) error {
	for value, name := range n {
		if name == string(text) {
			*into = value
			return nil
		}
	}
	number, err := strconv.ParseInt(string(text), 10, 32)
	if err != nil {
		return fmt.Errorf("killer: %q is no %T", text, *into)
	}
	*into = E(number)
	return nil
}

// parseJSON also takes a bare number, which encoding/json would not pass to UnmarshalText.
func (n names[E]) parseJSON(data []byte, into *E) error {
	var name string
	if json.Unmarshal(data, &name) != nil {
		return n.parse(data, into)
	}
	if string(data) == "null" {
		return nil
	}
	return n.parse([]byte(name), into)
}
