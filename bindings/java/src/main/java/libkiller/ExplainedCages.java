package libkiller;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * The cages of a step, violation or conflict, which also carry its messages and roles. A record has
 * no fields but its components, and one more would break the patterns and constructor calls of
 * released programs.
 */
final class ExplainedCages extends AbstractList<Integer> implements RandomAccess {
    private final List<Integer> cages;
    private final List<Message> messages;
    private final List<CellRole> roles;

    ExplainedCages(List<Integer> cages, List<Message> messages, List<CellRole> roles) {
        this.cages = cages;
        this.messages = messages;
        this.roles = roles;
    }

    static List<Message> messages(List<Integer> cages) {
        return cages instanceof ExplainedCages explained ? explained.messages : List.of();
    }

    static List<CellRole> roles(List<Integer> cages) {
        return cages instanceof ExplainedCages explained ? explained.roles : List.of();
    }

    @Override
    public Integer get(int index) {
        return cages.get(index);
    }

    @Override
    public int size() {
        return cages.size();
    }
}
