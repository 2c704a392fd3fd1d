package dev.sinter.spi.split;

import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Routine;
import dev.sinter.spi.code.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * A program as a backend receives it: a main class, and static classes nested in it, each within the JVM's limits.
 *
 * <p>The methods of a nested class are static, and take the main class's instance ahead of their parameters. A nested
 * class that has fields has one instance, which a {@code Stmt.Allocate} creates and a field of the main class keeps.
 * Bound fields are assigned by the constructor's code like any other.
 *
 * <p>The code is also tidier than the engine's. Every statement can be reached, every block is left by a break, every
 * switch has a case, no operation has only constant operands unless it throws or narrows to a byte or short, and the
 * only constant that decides a jump is the {@code true} of a loop. A local may appear in several methods, as a variable
 * of each.
 */
public final class SplitProgram {
    /** The package of every generated class. */
    public static final String PACKAGE = "dev.sinter.generated";

    private final Class<?> contract;
    private final Runnable checkCancelled;
    private final List<GeneratedClass> classes;
    private final Map<Field, Place> fields = new HashMap<>();
    private final Map<Routine, GeneratedClass> routines = new HashMap<>();

    private record Place(GeneratedClass owner, String name) {}

    SplitProgram(Class<?> contract, List<GeneratedClass> classes, Runnable checkCancelled) {
        this.checkCancelled = checkCancelled;
        this.contract = contract;
        this.classes = List.copyOf(classes);
        for (GeneratedClass owner : classes) {
            for (Field field : owner.fields()) {
                fields.put(field, new Place(owner, identifier(field) + "_" + fields.size()));
            }
            for (GeneratedMethod method : owner.methods()) {
                routines.put(method.routine(), owner);
            }
        }
    }

    /** Throws if the statement has been cancelled or has timed out. A backend calls it for each method at least. */
    public void checkCancelled() {
        checkCancelled.run();
    }

    /** Returns the interface that the main class implements. */
    public Class<?> contract() {
        return contract;
    }

    /** Returns the main class, and then those nested in it. */
    public List<GeneratedClass> classes() {
        return classes;
    }

    /** Returns the class that implements the contract. */
    public GeneratedClass mainClass() {
        return classes.get(0);
    }

    /** Returns the classes nested in the main class. */
    public List<GeneratedClass> nestedClasses() {
        return classes.subList(1, classes.size());
    }

    /** Returns the binary name of the main class. */
    public String mainClassName() {
        return PACKAGE + "." + mainClass().name();
    }

    /** Returns whether a class is the main one. */
    public boolean isMain(GeneratedClass generated) {
        return generated.name().equals(mainClass().name());
    }

    /** Returns the binary name of one of the classes. */
    public String binaryName(GeneratedClass generated) {
        return isMain(generated) ? mainClassName() : mainClassName() + "$" + generated.name();
    }

    /** Returns the class that declares a routine. */
    public GeneratedClass ownerOf(Routine routine) {
        return Objects.requireNonNull(routines.get(routine), "a routine of another program");
    }

    /** Returns the class that declares a field. */
    public GeneratedClass ownerOf(Field field) {
        return placeOf(field).owner();
    }

    /** Returns a field's name, which ends in an underscore and a number that no other field has. */
    public String nameOf(Field field) {
        return placeOf(field).name();
    }

    /** Returns the name of the main class's field that keeps the instance of the nested class with this simple name. */
    public static String holderOf(String className) {
        return className.toLowerCase(Locale.ROOT);
    }

    /** Returns the ASCII letters of a variable's hint, of which there is at least one, as the stem of its name. */
    public static String identifier(Variable variable) {
        String hint = variable.hint();
        StringBuilder letters = new StringBuilder(hint.length());
        for (int i = 0; i < hint.length(); i++) {
            char next = hint.charAt(i);
            if ((next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z')) {
                letters.append(next);
            }
        }
        return letters.isEmpty() ? "value" : letters.toString();
    }

    private Place placeOf(Field field) {
        Place place = fields.get(field);
        if (place == null) {
            throw new IllegalArgumentException("The program does not list its field " + field);
        }
        return place;
    }
}
