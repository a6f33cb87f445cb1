package killer

// #include <killer.h>
import "C"

// A Message is a sentence of a step, violation or conflict, with the data from which an app can
// write its own.
type Message struct {
	Depth Depth
	// Key never changes. A later library may add keys, so fall back on the sentence.
	Key       string
	Sentence  string
	Arguments []Argument
}

// An Argument is something that a message names.
type Argument struct {
	Name string
	// Kind says what the values are.
	Kind   ArgumentKind
	Words  string
	Values []int
}

func (e entry) messages() []Message { return each(e.parts(), messageOf) }

func messageOf(e entry) Message {
	return Message{Depth(e.kind()), e.key(), e.text(), each(e.parts(), argumentOf)}
}

func argumentOf(e entry) Argument {
	return Argument{e.key(), ArgumentKind(e.kind()), e.text(), e.list(C.KILLER_LIST_VALUES)}
}

// SetLanguage chooses the language of steps, violations, conflicts and repairs, by a tag such as
// "en" or "zh-Hans". It is English at first, and errors always are.
func (p *Puzzle) SetLanguage(tag string) error {
	return p.call(func(h handle) C.killer_status {
		return C.killer_set_language(h, chars(tag), C.size_t(len(tag)))
	})
}

// SetTranslation takes the words from the text of a gettext file, in the place of a language. What
// the file lacks is in English. If it is at fault, the error is [ErrBadText] and gives the line.
func (p *Puzzle) SetTranslation(file string) error {
	return p.call(func(h handle) C.killer_status {
		return C.killer_set_translation(h, chars(file), C.size_t(len(file)))
	})
}
