package dev.sinter.engine.fragment;

import dev.sinter.spi.fragment.Relation;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;

/** The operators of a fragment, with the types that go in and come out. */
public record FragmentPlan(Relation root, List<DataType> parameters, StructType result) {
    public String toBytes() {
        return PlanBytes.write(List.of(root, parameters, result));
    }

    public static FragmentPlan fromBytes(String bytes) {
        List<?> parts = PlanBytes.read(bytes);
        return new FragmentPlan(
                (Relation) parts.get(0),
                ((List<?>) parts.get(1)).stream().map(DataType.class::cast).toList(),
                (StructType) parts.get(2));
    }
}
