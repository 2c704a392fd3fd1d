package dev.sinter.spi.split;

import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Routine;
import dev.sinter.spi.code.Stmt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides which class gets each piece and each field. The main class gives half of its budget to either; what does not
 * fit there goes to nested classes named {@code Part} for pieces and {@code State} for fields.
 */
final class ClassPlan {
    private final int capacity;
    private final PlannedClass main;
    private final List<PlannedClass> parts = new ArrayList<>();
    private final List<GeneratedClass> states = new ArrayList<>();
    private final Map<Field, Integer> piecesUsing = new HashMap<>();
    private List<Field> mainFields = List.of();
    private PlannedClass filling;
    private int pieces;

    ClassPlan(String mainName, int capacity) {
        this.capacity = capacity;
        this.main = new PlannedClass(mainName, false, capacity / 2);
        this.filling = main;
    }

    /** Returns a name that no other piece has. */
    String nameFor(String stem) {
        pieces++;
        return stem + "_" + pieces;
    }

    /** Adds a piece to the class that it must go to, or else to one with room, and returns the class. */
    PlannedClass add(Routine routine, List<Stmt> body, @Nullable PlannedClass required) {
        PoolUse use = new PoolUse(routine, body);
        for (Object constant : use.slots().keySet()) {
            if (constant instanceof Field field) {
                piecesUsing.merge(field, 1, Integer::sum);
            }
        }
        if (required == null && !filling.hasRoomFor(use)) {
            filling = new PlannedClass("Part" + (parts.size() + 1), true, capacity);
            parts.add(filling);
        }
        PlannedClass owner = required == null ? filling : required;
        owner.add(new GeneratedMethod(GeneratedMethod.Kind.PIECE, routine, body), use);
        return owner;
    }

    /** Places all the fields, and returns the statements that create the instances of the classes that hold them. */
    List<Stmt> place(List<Field> fields) {
        int perClass = Math.max(2, capacity / PoolUse.MEMBER);
        int inMain = Math.min(fields.size(), perClass / 2);
        List<Field> ordered = new ArrayList<>(fields);
        if (inMain < ordered.size()) {
            // The main class's fields are one load nearer, so it takes those that the most pieces share.
            ordered.sort(Comparator.comparingInt(field -> -piecesUsing.getOrDefault(field, 0)));
        }
        mainFields = ordered.subList(0, inMain);
        List<Stmt> allocations = new ArrayList<>();
        for (int start = inMain; start < ordered.size(); start += perClass) {
            String name = "State" + (states.size() + 1);
            List<Field> share = ordered.subList(start, Math.min(start + perClass, ordered.size()));
            states.add(new GeneratedClass(name, share, List.of()));
            allocations.add(new Stmt.Allocate(name));
        }
        return allocations;
    }

    /** Returns the classes, beginning with the main one, which gets these methods ahead of its pieces. */
    List<GeneratedClass> classes(List<GeneratedMethod> publicMethods) {
        List<GeneratedMethod> methods = new ArrayList<>(publicMethods);
        methods.addAll(main.pieces());
        List<GeneratedClass> classes = new ArrayList<>();
        classes.add(new GeneratedClass(main.name(), mainFields, methods));
        for (PlannedClass part : parts) {
            classes.add(new GeneratedClass(part.name(), List.of(), part.pieces()));
        }
        classes.addAll(states);
        return classes;
    }
}
