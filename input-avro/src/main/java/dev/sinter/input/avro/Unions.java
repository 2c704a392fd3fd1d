package dev.sinter.input.avro;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** What Spark makes of a union. */
public final class Unions {
    private Unions() {}

    /** Returns the branches but null. */
    public static List<Schema> members(Schema union) {
        return union.getTypes().stream()
                .filter(branch -> branch.getType() != Schema.Type.NULL)
                .toList();
    }

    /** Returns the schema that all the members are read as, or null if they are the fields of a struct. */
    public static @Nullable Schema merged(Schema union) {
        List<Schema> members = members(union);
        if (members.size() <= 1) {
            return members.isEmpty() ? Schema.create(Schema.Type.NULL) : members.get(0);
        }
        Set<Schema.Type> kinds = members.stream().map(Schema::getType).collect(Collectors.toSet());
        if (kinds.equals(Set.of(Schema.Type.INT, Schema.Type.LONG))) {
            return Schema.create(Schema.Type.LONG);
        }
        return kinds.equals(Set.of(Schema.Type.FLOAT, Schema.Type.DOUBLE)) ? Schema.create(Schema.Type.DOUBLE) : null;
    }

    /** Returns the name of the field for a member. */
    public static String fieldName(int member) {
        return "member" + member;
    }
}
