package dev.sinter.engine.emit;

import dev.sinter.spi.code.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A list of statements under construction. While it is open, all that it holds runs before whatever is emitted next. */
public final class Region {
    private final List<Stmt> statements = new ArrayList<>();
    private final Map<Integer, List<Stmt>> insertions = new TreeMap<>();
    private boolean open = true;

    Region() {}

    public boolean isOpen() {
        return open;
    }

    /** Returns a list whose statements, whenever they are added, will stand at the present end of this region. */
    public List<Stmt> placeholder() {
        return insertions.computeIfAbsent(statements.size(), index -> new ArrayList<>());
    }

    void add(Stmt statement) {
        statements.add(statement);
    }

    List<Stmt> close() {
        open = false;
        if (insertions.isEmpty()) {
            return statements;
        }
        List<Stmt> all = new ArrayList<>();
        int copied = 0;
        for (Map.Entry<Integer, List<Stmt>> insertion : insertions.entrySet()) {
            all.addAll(statements.subList(copied, insertion.getKey()));
            all.addAll(insertion.getValue());
            copied = insertion.getKey();
        }
        all.addAll(statements.subList(copied, statements.size()));
        return all;
    }
}
