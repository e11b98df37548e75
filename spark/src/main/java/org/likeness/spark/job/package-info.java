/** The jobs that {@code spark-submit} runs: arguments in, text out. */
@NullMarked
package org.likeness.spark.job;

import org.jspecify.annotations.NullMarked;
