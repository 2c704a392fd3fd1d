package dev.sinter.connector.spark.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Converts between Scala's collections and Java's. */
public final class Scala {
    private Scala() {}

    /** Returns a copy, as a view of a linked list would take linear time for each element. */
    public static <T> List<T> list(scala.collection.Seq<T> items) {
        return new ArrayList<>(CollectionConverters.asJava(items));
    }

    public static <T> List<T> list(Option<T> item) {
        return item.isDefined() ? List.of(item.get()) : List.of();
    }

    public static <T> Seq<T> seq(List<? extends T> items) {
        return CollectionConverters.asScala(new ArrayList<T>(items)).toVector();
    }

    public static <K, V> scala.collection.immutable.Map<K, V> map(Map<K, V> entries) {
        return scala.collection.immutable.Map.from(CollectionConverters.asScala(entries));
    }
}
