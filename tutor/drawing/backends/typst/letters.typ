#set document(date: datetime(year: 2000, month: 1, day: 1))
#data.letters.codepoints().join(" ")
