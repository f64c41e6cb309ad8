format: tutor-puzzle/3
title: Calendar with weekdays
# No cell is open yet. Name it as weekdays-2027-03-14 or weekdays-today, or use --open.
pieces: LNPTUVZ+tetrominoes:ILS
labels: {
  a1: "Jan", b1: "Feb", c1: "Mar", d1: "Apr", e1: "May", f1: "Jun",
  a2: "Jul", b2: "Aug", c2: "Sep", d2: "Oct", e2: "Nov", f2: "Dec",
  a3: "1", b3: "2", c3: "3", d3: "4", e3: "5", f3: "6", g3: "7",
  a4: "8", b4: "9", c4: "10", d4: "11", e4: "12", f4: "13", g4: "14",
  a5: "15", b5: "16", c5: "17", d5: "18", e5: "19", f5: "20", g5: "21",
  a6: "22", b6: "23", c6: "24", d6: "25", e6: "26", f6: "27", g6: "28",
  a7: "29", b7: "30", c7: "31", d7: "Sun", e7: "Mon", f7: "Tue", g7: "Wed",
  e8: "Thu", f8: "Fri", g8: "Sat"
}
board: |
  ######.
  ######.
  #######
  #######
  #######
  #######
  #######
  ....###
