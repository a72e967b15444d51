"""What round codes are compressed with. Every code that was sent needs it, so it never changes."""

ROUND_DICTIONARY = (
    b'"house_tables":{"measurements":{"open-battle":"accept":["square":{"ground":"structure":"ap'
    b'proach":"site":"models":"big_guys":"hunger":"defeats":"war_machines":{"cannon":"stone-thro'
    b'wer":"bolt-thrower":"rulings":{"attacker_artillery":"every-die","ally_siege_points":"with-'
    b'contingent","undecided":"defender-wins","butchery_in_capital":"village_scenario":"heider",'
    b'"army-orders","hex-campaign","tournament","plains","farmland","hills","forest","lumber-cam'
    b'p","ruins","abandoned-mine","mine","abandoned-tower","wizard-tower","fortress-ruins","dung'
    b'eon","village","city","capital","fortress","cloak-of-ras-mangar","blood-axe-of-khorne","ri'
    b'ng-of-twilight","shallyas-defiance","talisman-of-ulric","staff-of-arcane-knowledge","sapph'
    b'ire-of-nurgle","golden-armour-of-eldaril","griffon-blade","golden-eye-of-tzeentch","liber-'
    b'fanatica","workshop","mages-guild","academy","training-ground","temple","stables","cannon-'
    b'towers","engineers-hall","graveyard","rat-ogre-pens","altar-of-sotek","torture-temple","je'
    b'weller","champions-arena","daemon-forge","thorn-walls","grail-cathedral","goblin-workshop"'
    b',"butchery","barracks","palace","harbour","weaponsmith","marketplace","armoury","bowyer","'
    b'brewery","prison","beastmen","bretonnia","cathay","chaos-dwarfs","daemons-of-chaos","dark-'
    b'elves","dwarfs","empire","high-elves","lizardmen","ogres","orcs-and-goblins","renegade-cro'
    b'wns","skaven","tomb-kings","vampire-counts","warriors-of-chaos","wood-elves","artefact":"a'
    b'lly":{"player":"{"name":"","system":"mighty-realms","round":1,"players":[{"name":"","facti'
    b'on":"","upgrades":[],"artefacts":[],"wizard_tower":false,"capital_lost":false},{"name":"}]'
    b',"pairings":[{"territory":{"name":"","type":"plains","river":false},"attacker":{"player":"'
    b'","points":1000},"defender":{"player":"","points":500,"reserve":true}},'
)
