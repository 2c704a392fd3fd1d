package dev.sinter.connector.spark.source;

import dev.sinter.connector.spark.translate.expression.Scalars;
import dev.sinter.spi.fragment.Scalar;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Narrows columns to the nested fields that Spark requires. It may keep more than that, because Spark finds the fields
 * again by name in the schema that the scan reports.
 */
final class Projections {
    /** A value, and its type. */
    record Narrowed(Scalar value, DataType type) {}

    private Projections() {}

    static Narrowed column(StructType schema, StructField required) {
        int index = schema.indexesOf(required.name()).get(0);
        return narrow(new Narrowed(new Scalar.Column(index), schema.field(index).type()), required.type(), 0);
    }

    /** {@code variables} counts the parameters of the enclosing lambdas. */
    private static Narrowed narrow(Narrowed whole, DataType required, int variables) {
        if (whole.type().equals(required)) {
            return whole;
        }
        if (whole.type() instanceof ArrayType array && required instanceof ArrayType wanted) {
            Narrowed element = narrow(
                    new Narrowed(new Scalar.Variable(variables), array.elementType()),
                    wanted.elementType(),
                    variables + 1);
            DataType type = ArrayType.of(element.type());
            return new Narrowed(
                    Scalars.call("transform", type, whole.value(), new Scalar.Lambda(1, element.value())), type);
        }
        if (whole.type() instanceof MapType map && required instanceof MapType wanted) {
            // Keys stay whole, as narrowed ones could collide.
            Narrowed value = narrow(
                    new Narrowed(new Scalar.Variable(variables + 1), map.valueType()),
                    wanted.valueType(),
                    variables + 2);
            DataType type = MapType.of(map.keyType(), value.type());
            return new Narrowed(
                    Scalars.call("transform_values", type, whole.value(), new Scalar.Lambda(2, value.value())), type);
        }
        return whole.type() instanceof StructType struct && required instanceof StructType wanted
                ? narrowStruct(whole, struct, wanted, variables)
                : whole;
    }

    private static Narrowed narrowStruct(Narrowed whole, StructType struct, StructType required, int variables) {
        List<Scalar> arguments = new ArrayList<>();
        List<StructField> fields = new ArrayList<>();
        for (StructField field : required.fields()) {
            List<Integer> matches = struct.indexesOf(field.name());
            if (matches.size() != 1) {
                return whole;
            }
            StructField stored = struct.field(matches.get(0));
            Narrowed part = narrow(
                    new Narrowed(new Scalar.Field(whole.value(), matches.get(0)), stored.type()),
                    field.type(),
                    variables);
            arguments.add(new Scalar.Constant(DataType.STRING, stored.name().getBytes(StandardCharsets.UTF_8)));
            arguments.add(part.value());
            fields.add(StructField.of(stored.name(), part.type()));
        }
        DataType type = StructType.of(fields);
        Scalar built = Scalars.call("named_struct", type, arguments);
        return new Narrowed(
                Scalars.call("if", type, Scalars.test("isnull", whole.value()), Scalars.nullOf(type), built), type);
    }
}
