#set page(width: data.width * 1mm, height: data.height * 1mm, margin: 0mm)
#picture(data)
