/** Tables in text files, read as people save them and written safely for spreadsheets. */
@NullMarked
package org.likeness.table;

import org.jspecify.annotations.NullMarked;
