package dev.sinter.spi.code;

import java.lang.reflect.Method;
import java.util.List;

/**
 * One class as the engine lowers it, of any size. It implements {@code contract}, and has a public constructor that
 * takes the {@code Object[]} from which its bound fields are filled. An instance serves one thread at a time, and no
 * entry is called while another runs.
 *
 * @param name a made-up simple name for the class
 * @param contract a public interface
 * @param fields every field that the entries use
 * @param entries the methods of the contract that the class implements
 */
public record Program(String name, Class<?> contract, List<Field> fields, List<Entry> entries) {
    /** The version of the code tree. It rises when the tree gains a node, or a node changes its meaning. */
    public static final int TREE_VERSION = 1;

    public Program {
        fields = List.copyOf(fields);
        entries = List.copyOf(entries);
    }

    /** The body of one method of the contract. Unless the method is void, every path ends in a return or a throw. */
    public record Entry(Method implemented, List<Local> parameters, List<Stmt> body) {
        public Entry {
            parameters = List.copyOf(parameters);
            body = List.copyOf(body);
        }
    }
}
